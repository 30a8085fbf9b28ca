"""The play screen: the only package that imports Textual."""
