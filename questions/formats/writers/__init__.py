"""Writing questions to a file, one module for each format."""
