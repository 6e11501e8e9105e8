"""Assistant memory: what a user has told an MCP client. It fades with neglect, and is never distorted."""
