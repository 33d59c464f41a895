tabs-legend = What to share

# A button.
preview = Preview

preview-help = See it as others will.

# A button (a verb).
copy = Copy

not-copied = Copying was blocked. Copy the text by hand.
include-names = Include names, for a copy of your own
without-names = This holds the results, but not who did what.
with-names = Whoever gets or scans this sees each person’s name and results.
tables-with-names = The tables of students hold each person’s name and results.

# A heading (a noun).
link = Link

link-help = The link holds the work itself. Nothing is stored on a server. Later edits need a new link.
local-link = This address works only on this computer. Put the site on a web host, or send a file.
long-link = Mail and course systems may cut a link this long. A file is safer.
huge-link = This is too large for a link. Use a file.
huge-frame = This is too large for an iframe. Use the element or the HTML file.
qr-code = QR code of the link
no-qr-code = This link is too long for a QR code.

# A button that makes the QR code larger.
enlarge = Enlarge

# A button. The code is the QR code.
qr-file = Download the code

saved-file = Saved file

# “Element” is the HTML element, and “src” its attribute, which is not translated.
saved-file-help = Open it here later, or use it as an element’s src.

save-file = Save a file
what-shows = What shows in your page
iframe = Iframe, for Canvas, Moodle and Quarto

# The HTML element that embeds the app.
element = Element, for your own page or slides

single-file = One HTML file
single-file-help = It holds the app and this work, runs offline and never changes.
download-html = Download the HTML file
lesson-help = These change what others see, not your own view.
save-draft = Save the draft
draft-help = You or a colleague can edit it later.
add-steps = Add text and questions
steps-help = Make this the first step of a lesson.
theme-help = A light or dark theme is shared too, but Projector is not.
prepare = Make this an exercise
prepare-help = Students do it on their own devices and hand in a code.
hand-in = Ask students to hand in at the end
class-link = Link for the class
collect = Collect hand-ins
collect-help = Project the QR code, then the class’s results.

# A button (a verb).
print = Print

the-table = The table
sheet-help = It includes marks, weights, limits and scores, and can be imported again.

# A button. A range is a block of cells, to paste into a spreadsheet.
as-range = Copy as a range

as-markdown = Copy as Markdown
as-csv = Save as CSV
print-help = Inputs, assumptions and advice on one sheet.
print-elsewhere = To print, open the link in a new tab.

# A tab, where a student hands work in.
tabs-hand-in = Hand in

# A tab (a noun).
tabs-link = Link

# A tab (a verb).
tabs-embed = Embed

tabs-lesson = Lesson

# A tab (a verb).
tabs-export = Export

# This and the next eight name the parts of a widget that can be shown or hidden.
parts-advice = Advice

parts-table = Table

# Each option’s chance of being best.
parts-chances = Chances

parts-strategies = Strategies
parts-tools = Tools
parts-text = Text

# The sliders and fields.
parts-controls = Controls

parts-picture = Picture

# The bar at the top, with its Share button.
parts-header = Header and Share

# It ends with the name of what was copied, such as “Link”.
# (what)
copied = Copied: { $what }.

# The name is a file’s.
# (name)
downloading = Downloading { $name }. If nothing arrives, use Copy or open this page in a new tab.

# (reason)
not-downloaded = The file could not be made: { $reason }

# (file)
left-behind = The cases of { $file } are not part of what you share, so others need that file to see results. To include them, tick “Keep these cases” beside the data.

# (rows: count)
more-rows =
    { $rows ->
        [one] …and { $rows } more row in the CSV file
       *[other] …and { $rows } more rows in the CSV file
    }

# (version)
made-with = Made with nextcue { $version }
