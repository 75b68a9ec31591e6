"""The MCP server. The assistant that calls it is the writer, through the paste mechanism."""
