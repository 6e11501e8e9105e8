"""Assistant memory's Python API, which the MCP server, the dashboard and `lethe memory` all use."""
