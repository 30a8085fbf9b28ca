// Some letters on their own, to learn whether a font has them.
#sys.inputs.letters
