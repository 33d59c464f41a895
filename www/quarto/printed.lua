-- A widget where no script runs, as in PDF. The engine reads its file, so that paper and screen show the same table.

local refuse = require("./refuse")

---@param id string
---@return string? path
local function example_file(id)
  local path = quarto.utils.resolve_path(("examples/%s.json"):format(id))
  local file = id:match("^[%w-]+$") and io.open(path, "rb")
  return file and file:close() and path or nil
end

---@param title string?
local function mention(title)
  local subject = title and ("“%s”"):format(title) or "This part"
  return pandoc.Para(pandoc.Emph(subject .. " is interactive, and works in the web version of this document."))
end

---@param widget Widget
return function(widget)
  local attributes = widget.attributes
  local example = attributes.example or ((attributes.page or "table") == "table" and "flats")
  local path = widget.file and widget.file.path or example and example_file(example)
  if not path then
    return mention(nil)
  end
  local script = quarto.utils.resolve_path("write-table.js")
  local result = quarto.json.decode(pandoc.pipe(quarto.config.cli_path(), { "run", script, path }, ""))
  if result.refusal then
    refuse(result.refusal)
  end
  if not result.markdown then
    return mention(result.title)
  end
  return pandoc.read(result.markdown, "commonmark+pipe_tables").blocks
end
