about-the-same = About the same
add-up = Just add the two up
