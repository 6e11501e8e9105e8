"""The MCP server: assistant memory's tools and resources, and a village's tools."""
