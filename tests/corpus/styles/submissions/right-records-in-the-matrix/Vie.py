from numpy import array

def cellule(e):
    r = dict()
    r["etat"] = e
    return r

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i, j] = cellule(int(input("etat = ")))
            while G[i, j]["etat"] not in [0, 1]:
                G[i, j]["etat"] = int(input("etat = "))

def Voisins(G, l, c, i, j):
    nb = 0
    for x in range(i - 1, i + 2):
        for y in range(j - 1, j + 2):
            if x < 0 or y < 0 or x >= l or y >= c:
                pass
            elif x != i or y != j:
                nb = nb + G[x, y]["etat"]
    return nb

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            nb = Voisins(G, l, c, i, j)
            if nb == 3:
                N[i, j] = cellule(1)
            elif nb == 2:
                N[i, j] = cellule(G[i, j]["etat"])
            else:
                N[i, j] = cellule(0)

def Afficher(G, l, c):
    for i in range(l):
        for j in range(c):
            if G[i, j]["etat"] == 1:
                print("#", end="")
            else:
                print(".", end="")
        print()

def Saisie(nom, debut):
    n = int(input(nom + " = "))
    while n < debut or n > 10:
        n = int(input(nom + " = "))
    return n

l = Saisie("l", 3)
c = Saisie("c", 3)
G = array([[{}] * c] * l)
N = array([[{}] * c] * l)
Remplir(G, l, c)
g = Saisie("g", 1)
for k in range(g):
    Generation(G, l, c, N)
    G, N = N, G
Afficher(G, l, c)
print("Vivantes :", len([e for e in G.flat if e["etat"] == 1]))
