<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lives left</source>
        <translation>
            <numerusform>%Ln life left</numerusform>
            <numerusform>%Ln lives left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The word was “{word}”. Or so it says: %Ln other words fit too.</source>
        <translation>
            <numerusform>The word was “{word}”. Or so it says: %Ln other word fits too.</numerusform>
            <numerusform>The word was “{word}”. Or so it says: %Ln other words fit too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, the word has the letter {letter} %Ln times.</source>
        <translation>
            <numerusform>Yes, the word has the letter {letter}.</numerusform>
            <numerusform>Yes, the word has the letter {letter} %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln letters</source>
        <translation>
            <numerusform>%Ln letter</numerusform>
            <numerusform>%Ln letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lives.</source>
        <translation>
            <numerusform>%Ln life.</numerusform>
            <numerusform>%Ln lives.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A perfect cheat forces %Ln misses on a perfect player.</source>
        <translation>
            <numerusform>A perfect cheat forces %Ln miss on a perfect player.</numerusform>
            <numerusform>A perfect cheat forces %Ln misses on a perfect player.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It kept this word all along, though %Ln others fit:</source>
        <translation>
            <numerusform>It kept this word all along, though %Ln other fits:</numerusform>
            <numerusform>It kept this word all along, though %Ln others fit:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could still have claimed %Ln other words:</source>
        <translation>
            <numerusform>It could still have claimed %Ln other word:</numerusform>
            <numerusform>It could still have claimed %Ln other words:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln words still fit</source>
        <translation>
            <numerusform>%Ln word still fits</numerusform>
            <numerusform>%Ln words still fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{letter} would split the {words} into %Ln families.</source>
        <translation>
            <numerusform>{letter} would leave the {words} in %Ln family.</numerusform>
            <numerusform>{letter} would split the {words} into %Ln families.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{letter} split the {words} into %Ln families.</source>
        <translation>
            <numerusform>{letter} left the {words} in %Ln family.</numerusform>
            <numerusform>{letter} split the {words} into %Ln families.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln entries:</source>
        <translation>
            <numerusform>Skipped %Ln entry:</numerusform>
            <numerusform>Skipped %Ln entries:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file of saved games was damaged. %Ln games could be rescued, and the old file is kept as {file}.</source>
        <translation>
            <numerusform>The file of saved games was damaged. %Ln game could be rescued, and the old file is kept as {file}.</numerusform>
            <numerusform>The file of saved games was damaged. %Ln games could be rescued, and the old file is kept as {file}.</numerusform>
        </translation>
    </message>
</context>
</TS>
