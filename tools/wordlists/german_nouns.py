"""German words with a capital that the signs in german.py misjudge.

They were found by reading the much used ones. The choice is model-labelled.
"""

NOUNS = """
    Aberglaube Aberglauben Abklatsch Abo Abspann Abstinenz Accessoire Acryl Adverb Adverbien Airbag Alchemie
    Almosen Alu Anis Annalen Aquarien Ar Aromen Arsen Aufschub Aufzucht Ausschau Baiser Batzen Bazillus
    Bekanntgabe Benzol Bernstein Betreff Biwak Bizeps Blütezeit Bon Boni Bravour Bräutigam Bumerang
    Cholesterin Chrom Demut Desinteresse Digitalisierung Dinkel Dukaten Dur Dynamit Dünkel Echtzeit Efeu Eklat
    Elektrik Embryonen Epen Evangelien Fanclub Fenchel Fiasko Fiskus Fluor Fortbestand Frevel Fundus Fusel
    Föten Fötus Galopp Garaus Gebälk Geleit Getue Getöse Getümmel Gezeiten Gravur Gully Heimkehr Heuhaufen
    Hinspiel Hintern Hirse Hornhaut Hungersnot Häme Inzucht Jackett Jähzorn Kadi Kakadu Kaliber Kalkstein
    Karies Kautschuk Kaviar Kerbel Kerosin Kiemen Kiesel Kitt Klopapier Koffein Kokon Komik Komplott Konfetti
    Kotelett Kresse Kubus Kursus Kuvert Kümmel Lepra Lethargie Lexika Logbuch Logis Lotos Majoran Makro Mammut
    Maut Medaillon Meerwasser Melancholie Memoiren Methan Missgunst Mittagessen Mobiliar Mokka Mopp Mumm Mumps
    Nachbau Nachwelt Nacken Natron Neugierde Nieselregen Nikotin Obacht Oheim Palaver Passus Patenkind
    Pechvogel Pfingsten Pfuhl Pharao Platin Pocken Pommes Promi Proviant Pulk Purpur Radau Rahm Razzia Razzien
    Reisig Relais Ren Resümee Rheuma Rindfleisch Rosmarin Safran Salbei Sarkasmus Schah Schauder Schi
    Schiffbruch Schmach Schmand Schneid Schwank Schwiegereltern Schwiegermutter Schwiegervater Soja Sperma
    Spleen Splitt Spreu Spuk Spätzle Stiefmutter Stiefsohn Stieftochter Stiefvater Stola Streusel Stör Sud
    Taft Taiga Tand Teint Torf Trab Tropen Truthahn Tunika Tüll Ulk Unkosten Usus Vanille Vokabular Wiederkehr
    Wucher Wust Zebrastreifen Zeitvertreib Zensus Zickzack Zuhause Zutun Zwietracht Äquator
"""
NAMES = """
    Aachen Abel Adobe Adrian Agfa Amazon Amnesty Anden Apple Army Bahamas Barbie Barton Beck Becker Becks
    Berger Bert Bill Billy Binary Boeing Bologna Brecht Breitbart Burgenland Bush Canon Capa Carol China
    Christian Civil Clement Coca Commodore Dell Deutschland Dieter Dirk Dolly Drob Eder Eifel Eiffelturm Ems
    Emsland England Erich Eschweiler Europa Excel Fedora Fiat Ford Frank Fugger Gabler Gabriel Gaston Gema
    Georg George Gestapo Google Grace Göring Hagen Hamlet Hans Harry Hartmut He Heumarkt Hi Hochrhein Holland
    Homeland Homer Huber Inuk Island Jack Japan Johann John Joy Kant Katz Kickstarter Kirch Korinth Louvre
    Mailand Main Maria Martin Mercedes Meyer Mont Monte Moser München Nato Ness Nestlé Neuguinea Neukirchen
    New Niedersachsen Niederösterreich Nil Nordafrika Nordbayern Nordeuropa Nordrhein Oberhausen Oberrhein
    Oberösterreich Opel Oracle Ostafrika Osteuropa Ostpreußen Ostschweiz Oxford Pentium Peter Pioneer Plato
    Prag Randall Reuters Rhein Rheinland Robin Roger Rom Roth Ruhr Saarland Salvatore Samsung Schmid Schmidt
    Schmitt Shell Simon Simone Spree Stockholm Strauss Sun Südafrika Südeuropa Ted Thatcher Theodor Tom Toyota
    Trump Twitter Tüv Ute Victor Vista Vogtland Volkswagen Wedding Wellington Westafrika Westeuropa Wikipedia
    Windows Word Worms Wüstenrot Yahoo Yorker Österreich
"""
