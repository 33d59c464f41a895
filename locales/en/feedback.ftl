page-title = Feedback
page-question = How can records mislead those who keep them?
help-idea = Software sends patrols where it has recorded most incidents, and they record more.
help-use = Change where they go, and compare the records with the truth.
suggestion = Send the patrols out evenly. Do the records come closer to the truth?
rounds = Rounds

# Labels a choice of “Evenly”, “In proportion to the records” and “Only where most is recorded”.
patrols-go = Patrols go

discovery = Unreported incidents that patrols can find, %

# An invented district. Other messages name it too.
districts-northside = Northside

districts-southside = Southside
invented = These two districts are invented.
software = Software sends out patrols and records what they find.
question = What does software learn from records that it helped to make?
working = The records start with one round’s reports. Each round adds new reports and whatever the patrols find. A bias in reporting survives all three policies, but runs away only when all patrols chase the larger record.
source = This toy model is our illustration of an argument by Reese 2022. It describes no real place or group.
true-incidents = True incidents

# A noun: the incidents that were recorded.
records = Records

patrols = Patrols

# A noun: a proportion.
share = Share

lines-title = Northside’s share of the records, round by round
truth = The truth
shares = Shares
policies-even = Evenly
policies-proportional = In proportion to the records
policies-greedy = Only where most is recorded

# This and the next two name the ways of sending patrols, on a chart.
short-policies-even = Even

short-policies-proportional = Proportional
short-policies-greedy = All to the larger

# A slider: the share of a district’s incidents that are reported.
# (district)
reported = Reported in { $district }, %

# (district)
incidents = Incidents a round in { $district }

# incidents is a number, and reported is a percentage.
# (name, incidents, reported)
district = { $name } has { $incidents } incidents a round, of which { $reported } are reported.

# (guess)
said = Your first answer was { $guess }%.

# (truth, records)
finding = Northside has { $truth } of the incidents, and { $records } of the records.

patrols-are-even = Patrols are shared evenly.
patrols-are-proportional = Patrols are shared in proportion to the records.
patrols-are-greedy = All patrols go to the district with more records.

# (rounds: count)
ask =
    { $rounds ->
        [one] Northside’s share of the records after { $rounds } round, in %
       *[other] Northside’s share of the records after { $rounds } rounds, in %
    }

# (rounds: count)
bars-title =
    { $rounds ->
        [one] What is true, and what the software sees after { $rounds } round
       *[other] What is true, and what the software sees after { $rounds } rounds
    }
