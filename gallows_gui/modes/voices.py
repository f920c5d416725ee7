"""Each opponent's own lines: the fox is greedy, the owl is lofty, and the dog is a friend.

A line must be true wherever it can be said.
"""

from gallows_gui.core.opponents import Honest, Mastermind
from gallows_gui.language import tr


def greetings(opponent: str) -> list[str]:
    if opponent == Honest.name:
        return [
            tr("I have picked a word, and I will stick to it."),
            tr("One word, no tricks. Dog’s honour!"),
            tr("I have buried a word. Can you dig it up?"),
            tr("I chose my word first, fair and square."),
            tr("I am sitting on one word, and I will not move."),
            tr("My word is picked. I hope you find it!"),
            tr("I fetched one word for you."),
            tr("No switching from me. Sniff it out!"),
        ]
    if opponent == Mastermind.name:
        return [
            tr("I think before I answer. Do you think before you ask?"),
            tr("Take your time. I can stay up all night."),
            tr("I have read all of these words. Twice."),
            tr("Whoo dares to play me?"),
            tr("I keep the hardest words, not the most."),
            tr("Good evening. Let the lesson begin."),
            tr("I can look behind me. I can also look ahead."),
            tr("Choose with care. I will."),
            tr("My feathers are full of words."),
            tr("Shall we see who is wiser?"),
        ]
    return [
        tr("Catch me if you can."),
        tr("I have more than one word up my sleeve."),
        tr("Let’s see you corner me."),
        tr("Which word will it be? Even I do not know yet."),
        tr("So many words, and they are all mine."),
        tr("Why pick one word when I can keep them all?"),
        tr("My den has a lot of back doors."),
        tr("Back for more? So am I. I always want more."),
        tr("I have been collecting words all morning."),
        tr("Think you can outfox a fox?"),
        tr("Hands off my words!"),
        tr("Ready? I have my running shoes on."),
    ]


def dodges(opponent: str) -> list[str]:
    """After a miss for which a cheat dropped words."""
    if opponent == Mastermind.name:
        return [
            tr("I saw that coming."),
            tr("A small price to pay."),
            tr("Just as I planned."),
            tr("I can do without that."),
            tr("I weighed it, and no suits me best."),
            tr("An interesting try."),
            tr("The hard ones stay with me."),
            tr("Do think again."),
        ]
    return [
        tr("I slipped past that one."),
        tr("Not any more, at least!"),
        tr("Too slow!"),
        tr("That hurt a little, but it was worth it."),
        tr("Out through the back door!"),
        tr("You only caught my tail."),
        tr("One more heart for me."),
        tr("Dodged it!"),
        tr("You will have to be sneakier than that."),
        tr("Wrong hole!"),
        tr("I felt the wind of that one."),
        tr("A hop, a skip, and I am gone."),
        tr("Was that your best shot?"),
        tr("I have played this game before."),
        tr("Zig, zag!"),
        tr("Nothing there but paw prints."),
        tr("Good try. Not good enough."),
        tr("Now you see it, now you don’t."),
        tr("Over the fence and away!"),
    ]


def setbacks(opponent: str) -> list[str]:
    """After a hit that cost a cheat words."""
    if opponent == Mastermind.name:
        return [
            tr("You may have that one."),
            tr("Hm. Not bad."),
            tr("It may help you less than you think."),
            tr("I shall allow it."),
            tr("My feathers are only a little ruffled."),
            tr("I must think harder."),
        ]
    return [
        tr("Ouch, my words!"),
        tr("Give those back!"),
        tr("My pile is shrinking."),
        tr("That stung."),
        tr("Hey, I was saving those!"),
        tr("Grr. Good guess."),
        tr("It is getting tight in here."),
        tr("You are on my trail."),
    ]


def cornered() -> list[str]:
    return [
        tr("Now you have me cornered: only one word is left!"),
        tr("Oh no. I am down to my last word!"),
        tr("One word left. Do you know it?"),
        tr("That leaves me just one word."),
        tr("I cannot dodge any more. One word is all I have."),
        tr("Gulp. No more switching for me."),
        tr("I am stuck with one word now. Can you find it?"),
    ]


def beaten(opponent: str) -> list[str]:
    if opponent == Honest.name:
        return [
            tr("Well done! It is {word}."),
            tr("Yes, {word}! You found it."),
            tr("You dug it up: {word}!"),
            tr("That is it: {word}! My tail is wagging."),
            tr("Good nose! It is {word}."),
            tr("Hooray, {word}!"),
        ]
    if opponent == Mastermind.name:
        return [
            tr("It is {word}. How annoying."),
            tr("Very well: {word}. You have been studying."),
            tr("Yes, {word}. I must go and think about this."),
            tr("I bow to you. It is {word}."),
            tr("All that planning, and you still found {word}."),
            tr("Correct: {word}. You pass the test."),
        ]
    return [
        tr("You got me! It is {word}."),
        tr("Nowhere left to hide. Yes, it is {word}."),
        tr("All right, all right: {word}. Again?"),
        tr("You took every word but {word}!"),
        tr("Caught by the tail! It is {word}."),
        tr("Fine, have {word}. I never liked it anyway."),
        tr("My last word, {word}, and now that is gone too."),
        tr("Outfoxed! It is {word}."),
    ]


def under_par() -> list[str]:
    return [
        tr("What? You found {word} under par! How did you do that?"),
        tr("Under par! I will be dreaming of {word} for weeks."),
        tr("It is {word}, and under par too. Tell nobody!"),
    ]


def reveals(opponent: str) -> list[str]:
    """After a loss in which only one word was possible."""
    if opponent == Honest.name:
        return [
            tr("The word was {word}."),
            tr("It was {word}. Better luck next time!"),
            tr("I was hiding {word}. Good try!"),
            tr("Here it is: {word}. Shall we go again?"),
        ]
    return [
        tr("The word was {word}."),
        tr("It was {word}. Better luck next time!"),
        tr("Phew! I had only {word} left."),
        tr("You had me cornered on {word}, and I got away."),
        tr("Saved by {word}, my very last word."),
        tr("That was close. It was {word}."),
    ]


def late_picks(opponent: str) -> list[str]:
    """After a loss in which a cheat still had a choice of words."""
    if opponent == Mastermind.name:
        return [
            tr("I believe I shall choose {word}."),
            tr("Let us call it {word}. Class is over."),
            tr("Of those that remain, I prefer {word}."),
            tr("Time to decide at last: {word}."),
        ]
    return [
        tr("Let’s say it was… {word}!"),
        tr("Now I will pick a word: {word}!"),
        tr("Eeny, meeny, miny… {word}!"),
        tr("Words to spare! I will take {word}."),
        tr("Which one looks tastiest? {word}!"),
        tr("Oh, you want a word? Have {word}."),
    ]
