def Saisir(message, minimum, maximum):
    valeur = int(input(message))
    while not minimum <= valeur <= maximum:
        valeur = int(input(message))
    return valeur


def Charger(T, n):
    with open("notes.txt") as f:
        for i in range(n):
            nom, ecrit, oral = f.readline().split()
            T[i] = {"nom": nom, "ecrit": int(ecrit), "oral": int(oral)}


def Moyenne(E):
    return (2 * E["ecrit"] + E["oral"]) / 3


def Admettre(T, n, seuil):
    admis = 0
    with open("admis.txt", "w") as f:
        for i in range(n):
            if Moyenne(T[i]) >= seuil:
                f.write(T[i]["nom"] + "\n")
                admis = admis + 1
    return admis


n = Saisir("Nombre de candidats : ", 1, 6)
seuil = Saisir("Seuil : ", 8, 12)
T = [None] * n
Charger(T, n)
print("Admis :", Admettre(T, n, seuil))
