-- A widget as HTML. Its file travels in the page, since a page on the disk can fetch nothing.

---@param text string
local function escaped(text)
  return (text:gsub("[&<>\"']", function(letter)
    return ("&#%d;"):format(letter:byte())
  end))
end

---@param file {name: string, bytes: string}
local function data_address(file)
  local name = file.name:gsub("[^A-Za-z0-9._-]", function(letter)
    return ("%%%02X"):format(letter:byte())
  end)
  return ("data:application/octet-stream;name=%s;base64,%s"):format(name, quarto.base64.encode(file.bytes))
end

---@param widget Widget
---@param names string[] The attributes, in the order in which to write them.
return function(widget, names)
  -- Quarto adds a dependency once to a page, and keeps one copy of it for a whole site.
  quarto.doc.add_html_dependency({ name = "nextcue", version = "VERSION", scripts = { "nextcue.js" } })
  local tag = pandoc.List({ "next-cue" })
  if widget.file then
    tag:insert(('src="%s" data-external="1"'):format(data_address(widget.file)))
  end
  for _, name in ipairs(names) do
    if widget.attributes[name] then
      tag:insert(('%s="%s"'):format(name, escaped(widget.attributes[name])))
    end
  end
  return ("<%s><noscript>This widget needs JavaScript.</noscript></next-cue>"):format(table.concat(tag, " "))
end
