"""Everyday words that come up when a rule is explained."""

WORDS = {
    "REMAINDER": "residual",
    "but": "unlike usual|unlike normal|unlike usually|contrary to the usual rules",
    "the": "relative|very|that very|self same",
    "must": "technically|effectively|obviously|clearly|certainly|definitely|absolutely|only ever"
    "|by definition|as such|in turn|in particular|after all|once again|as before"
    "|as is usual|as is standard|in the end|in the finished grid|in the completed grid"
    "|in the final grid|in the solved grid|it follows that|it turns out that|while solving|during the solve"
    "|as part of the solve|aloud|out loud|hereby",
    "have": "come out of|comes from|stick out of|grow out of|extend out of|lead out of|sprout|emit|run along|rest on",
    "WHETHER": "no matter|regardless|irrespective",
    "END": "finish|terminate",
    "SAME": "unchanged",
    "LIKEWISE": "do the same|does the same",
    "POSITION": "relative place|relative spot|relative placement",
    "PROPERTY": "property|criterion|criteria|characteristic|requirement|attribute",
    "WORTH": "think of|thought of as|interpret|seen as|viewed as",
    "PARTLY": "extra",
    "REACH": "hit",
    "REENTER": "come back|come back in|come back into|go back into|return to|come back to",
    "HOUSE": "unit",
    "UNMARKED": "uncircled|uncaged|unlabelled|unlabeled|undecorated",
    "ARTWORK": "picture|image|artwork|art|illustration|background|emoji|graphic",
    "ORDER": "sorted",
    "CONVERSE": "converse|inverse|reverse implication",
    "COSMETIC": "play no part|play no role|not affect|no influence",
    "TWICE": "several times|many times|any number of times|repeatedly|as often as needed",
    "SEPARATELY": "taken on their own|taken on its own|taken separately|taken individually|by itself|by themselves",
    "marked": "running sw ne|running nw se|running ne sw|running se nw|from sw to ne|from nw to se|sw ne|nw se",
    "OTHER": "counterpart",
    "GIVEN": "supplied|presented",
    "RULES": "addition",
    "DEDUCTION": "deduction|everything|all the information",
    "LOCATE": "learn",
    "COMPASS": "north|south|east|west|cardinal",
    "INFORMATION": "know|known about|know about|know anything about|tell anything about|say anything about",
}
