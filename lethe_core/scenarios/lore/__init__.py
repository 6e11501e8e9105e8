"""What a scenario says has happened, is hidden or is being said when its story begins."""
