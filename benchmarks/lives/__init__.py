"""Whether assistant memory still answers after a year of scattered facts, beside plain BM25 and plain cosine."""
