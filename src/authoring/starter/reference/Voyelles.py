def Voyelles(mot):
    n = 0
    for lettre in mot:
        if lettre in "aeiouy":
            n = n + 1
    return n


mot = input("Mot : ")
while not (2 <= len(mot) <= 12 and mot.isalpha()):
    mot = input("Mot : ")
print("Voyelles :", Voyelles(mot))
