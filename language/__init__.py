"""Words, stems, verbs, terms and quantities. Whatever compares text takes them from here."""
