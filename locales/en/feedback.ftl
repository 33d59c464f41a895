page-title = Feedback
page-question = How can records mislead those who keep them?
help-software-sends-patrols = Software sends patrols where it has recorded most incidents, and they record more.
help-change-where-they = Change where they go, and compare the records with the truth.
suggestion = Send the patrols out evenly. Do the records come closer to the truth?
rounds = Rounds
policy-label = Patrols go
discovery = Unreported incidents that patrols can find, %
districts-northside = Northside
districts-southside = Southside
invented = These two districts are invented.
software = Software sends out patrols and records what they find.
question = What does software learn from records that it helped to make?
working = The records start with one round’s reports. Each round adds new reports and whatever the patrols find. A bias in reporting survives all three policies, but runs away only when all patrols chase the larger record.
source = This toy model is our illustration of an argument by Reese 2022. It describes no real place or group.
true-incidents = True incidents
records = Records
patrols = Patrols
share = Share
lines-title = Northside’s share of the records, round by round
truth = The truth
shares = Shares
policies-even = Evenly
policies-proportional = In proportion to the records
policies-greedy = Only where most is recorded
short-policies-even = Even
short-policies-proportional = Proportional
short-policies-greedy = All to the larger

# (district)
reported = Reported in { $district }, %

# (district)
incidents = Incidents a round in { $district }

# (name, incidents, reported)
district = { $name } has { $incidents } incidents a round, of which { $reported } are reported.

# (guess)
said = Your first answer was { $guess }%.

# (truth, records)
finding = Northside has { $truth } of the incidents, and { $records } of the records.
