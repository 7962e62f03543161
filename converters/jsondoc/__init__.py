"""The document as versioned JSON, the one format that holds all of it."""
