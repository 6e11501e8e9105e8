"""How a memory forms, fades, comes to mind, is rewritten and is lost."""
