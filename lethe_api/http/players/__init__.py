"""The players' app: all that their token can reach."""
