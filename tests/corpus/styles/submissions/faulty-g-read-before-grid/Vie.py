from numpy import array

def parametres():
    p = []
    for nom, mini in [("l", 3), ("c", 3), ("g", 1)]:
        x = int(input("Valeur de " + nom + " : "))
        while x < mini or x > 10:
            x = int(input("Valeur de " + nom + " : "))
        p.append(x)
    return p

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            x = int(input("Valeur de la cellule : "))
            while x < 0 or x > 1:
                x = int(input("Valeur de la cellule : "))
            G[i, j] = x

def Voisins(G, l, c, i, j):
    nb = 0
    x = i - 1
    while x <= i + 1 and x < l:
        y = j - 1
        while y <= j + 1 and y < c:
            if x >= 0 and y >= 0:
                nb += G[x, y]
            y += 1
        x += 1
    return nb - G[i, j]

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            nb = Voisins(G, l, c, i, j)
            survie = G[i, j] == 1 and 2 <= nb <= 3
            naissance = G[i, j] == 0 and nb == 3
            N[i, j] = 1 if survie or naissance else 0

def Afficher(G, l, c):
    for i in range(l):
        print("".join("#" if G[i, j] else "." for j in range(c)))

l, c, g = parametres()
G = array([[int] * c] * l)
N = array([[int] * c] * l)
Remplir(G, l, c)
for k in range(g):
    Generation(G, l, c, N)
    G, N = N, G
Afficher(G, l, c)
print("Vivantes :", G.sum())
