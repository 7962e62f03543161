"""Having a language model write the script: what it is told, how it is asked, and what is accepted from it."""
