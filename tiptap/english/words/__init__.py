"""The English vocabulary: what each word can be, and how it inflects."""
