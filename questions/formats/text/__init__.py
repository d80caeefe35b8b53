"""From a file's bytes to plain text: decoding, markup, archives and their limits."""
