"""Gunfights and brawls."""
