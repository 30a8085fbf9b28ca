"""Prompts and drawing. Heavy libraries are imported only by the modules that need them."""
