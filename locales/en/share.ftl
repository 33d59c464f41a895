tabs-legend = What to share
preview = Preview
preview-help = See it as others will.
copy = Copy
not-copied = Copying was blocked. Copy the text by hand.
include-names = Include names, for a copy of your own
without-names = This holds the results, but not who did what.
with-names = Whoever gets or scans this sees each person’s name and results.
tables-with-names = The tables of students hold each person’s name and results.
link = Link
link-help = The link holds the work itself. Nothing is stored on a server. Later edits need a new link.
local-link = This address works only on this computer. Put the site on a web host, or send a file.
long-link = Mail and course systems may cut a link this long. A file is safer.
huge-link = This is too large for a link. Use a file.
huge-frame = This is too large for an iframe. Use the element or the HTML file.
qr-code = QR code of the link
no-qr-code = This link is too long for a QR code.
enlarge = Enlarge
qr-file = Download the code
saved-file = Saved file
saved-file-help = Open it here later, or use it as an element’s src.
save-file = Save a file
what-shows = What shows in your page
iframe = Iframe, for Canvas, Moodle and Quarto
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
print = Print
the-table = The table
sheet-help = It includes marks, weights, limits and scores, and can be imported again.
as-range = Copy as a range
as-markdown = Copy as Markdown
as-csv = Save as CSV
print-help = Inputs, assumptions and advice on one sheet.
print-elsewhere = To print, open the link in a new tab.
tabs-hand-in = Hand in
tabs-link = Link
tabs-embed = Embed
tabs-lesson = Lesson
tabs-export = Export
parts-advice = Advice
parts-table = Table
parts-chances = Chances
parts-strategies = Strategies
parts-tools = Tools
parts-text = Text
parts-controls = Controls
parts-picture = Picture
parts-header = Header and Share

# (what)
copied = Copied: { $what }.

# (name)
downloading = Downloading { $name }. If nothing arrives, use Copy or open this page in a new tab.

# (reason)
not-downloaded = The file could not be made: { $reason }

# (action, thing)
action-on = { $action }: { $thing }

# (count: count)
more-rows = …and { $count } more rows in the CSV file

# (file)
left-behind = The cases of { $file } are not part of what you share, so others need that file to see results. To include them, tick “Keep these cases” beside the data.
