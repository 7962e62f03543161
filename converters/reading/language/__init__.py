"""From rules text to rules: sentences, tokens, phrasings."""
