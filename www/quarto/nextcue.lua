-- The shortcode {{< nextcue FILE name="value" … >}}: the widget where scripts run, and elsewhere its table.

local element = require("./element")
local printed = require("./printed")
local refuse = require("./refuse")

local ATTRIBUTES = pandoc.List({ "example", "id", "locked", "page", "show", "theme" })

---@class Widget
---@field attributes table<string, string>
---@field file? {path: string, name: string, bytes: string}

--- A path is from the document's folder or, after a slash, from the project's.
---@param given string
local function read_file(given)
  local path = pandoc.path.join({ pandoc.path.directory(quarto.doc.input_file), given })
  if given:sub(1, 1) == "/" and quarto.project.directory then
    path = quarto.project.directory .. given
  end
  local file = io.open(path, "rb")
  local bytes = file and file:read("a")
  if not (file and bytes) then
    refuse(("The file “%s” could not be read at %s."):format(given, path))
  end
  file:close()
  return { path = path, name = pandoc.path.filename(path), bytes = bytes }
end

---@return Widget
local function widget_of(args, kwargs)
  local widget = { attributes = {} }
  for name, value in pairs(kwargs) do
    if not ATTRIBUTES:includes(name) then
      refuse(("There is no attribute “%s”, so choose from %s."):format(name, table.concat(ATTRIBUTES, ", ")))
    end
    widget.attributes[name] = pandoc.utils.stringify(value)
  end
  for _, arg in ipairs(args) do
    local word = pandoc.utils.stringify(arg)
    if word == "locked" then
      widget.attributes.locked = ""
    elseif widget.file then
      refuse(("The shortcode takes one file, so “%s” needs a name before it or quotes around it."):format(word))
    else
      widget.file = read_file(word)
    end
  end
  return widget
end

return {
  nextcue = function(args, kwargs, _, _, context)
    local widget = widget_of(args, kwargs)
    if quarto.doc.is_format("html:js") then
      return (context == "block" and pandoc.RawBlock or pandoc.RawInline)("html", element(widget, ATTRIBUTES))
    end
    if context ~= "block" then
      refuse("The shortcode must be a paragraph of its own here, since it becomes a table.")
    end
    return printed(widget)
  end,
}
