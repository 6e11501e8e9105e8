"""What players may see: what anyone about the town could see, or would be told by a villager who did not know them.

No view here has a field for the truth, an id, or anything inside a head, and none extends a view of the observer's.
"""
