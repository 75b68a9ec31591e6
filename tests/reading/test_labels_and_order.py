from documents.exports.layout import lay_out
from tests.reading.samples import TOP

JOB = "EXPERIENCE\nCook, Aldi, 2019 - 2021\n- Cooked\n- Cleaned\n\n"


def test_a_date_that_opens_a_label_stays_in_its_line(read):
    line = "Spring 2027 (registered): Hydrology, Soil Mechanics"
    resume = read(f"{TOP}{JOB}EDUCATION\nB.S. Geology, Ohio University, 2028\n\n{line}\n")
    assert line in resume.texts_of("education")


def test_a_table_of_skills_keeps_its_labels_when_a_cell_has_a_colon(read):
    table = "Area\tTools\nQuerying\tSQL: joins, CTEs\nReporting\tTableau, Excel\n"
    skills = read(f"{TOP}{JOB}SKILLS\n{table}").texts_of("skills")
    assert skills == ("Querying: SQL: joins, CTEs", "Reporting: Tableau, Excel")


def test_the_terms_of_a_job_are_printed_once(read):
    resume = read(f"{TOP}{JOB}Clerk, Dunelm (2016 - 2019, part time)\n- Sold\n")
    assert " ".join(lay_out(resume).texts).count("part time") == 1
