-- Stops the render with a message. Quarto's own `error` only prints one, and renders on.

---@param message string
return function(message)
  quarto.log.error(("nextcue, in %s: %s"):format(pandoc.path.filename(quarto.doc.input_file), message))
  os.exit(1)
end
