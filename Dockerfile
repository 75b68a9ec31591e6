FROM python:3.11-slim

RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt /source

RUN useradd --create-home bulletproof
USER bulletproof
WORKDIR /home/bulletproof

ENTRYPOINT ["bulletproof"]
CMD ["worker"]
