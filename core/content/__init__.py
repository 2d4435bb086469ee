"""The document model: plain values that do not refer to the page. Every format is written from them."""
