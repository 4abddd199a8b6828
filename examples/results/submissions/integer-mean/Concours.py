from numpy import array


def charger(t, n):
    f = open("C:\\Bac2026\\notes.txt", "r")
    for i in range(n):
        champs = f.readline().split(" ")
        t[i] = dict()
        t[i]["nom"] = champs[0]
        t[i]["oral"] = int(champs[2])
        t[i]["ecrit"] = int(champs[1])
    f.close()


def moyenne(e):
    return (e["ecrit"] * 2 + e["oral"]) // 3


def admettre(t, n, s):
    f = open("C:\\Bac2026\\admis.txt", "w")
    nb = 0
    for i in range(n):
        if moyenne(t[i]) >= s:
            nb = nb + 1
            f.write(t[i]["nom"] + "\n")
    f.close()
    return nb


t = array([dict] * 10)
n = int(input("n : "))
while n < 1 or n > 6:
    n = int(input("n : "))
s = int(input("seuil : "))
while s < 8 or s > 12:
    s = int(input("seuil : "))
charger(t, n)
print("admis:", admettre(t, n, s))
