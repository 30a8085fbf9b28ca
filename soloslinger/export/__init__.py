"""The tale as a manuscript, a web page or a book. Every format sets the passages of one Book."""
