def saisir(a, b):
    n = int(input("Tapez un nombre : "))
    while n < a or n > b:
        n = int(input("Tapez un autre nombre : "))
    return n

def Remplir(G, l, c):
    for i in range(l):
        ligne = []
        for j in range(c):
            ligne.append(saisir(0, 1))
        G.append(ligne)

def Voisins(G, l, c, i, j):
    total = 0
    for x in range(l):
        if i - 1 <= x <= i + 1:
            for y in range(c):
                if j - 1 <= y <= j + 1:
                    total += G[x][y]
    return total - G[i][j]

def Generation(G, l, c, N):
    N.clear()
    for i in range(l):
        ligne = []
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            if v == 3 or (v == 2 and G[i][j] == 1):
                ligne.append(1)
            else:
                ligne.append(0)
        N.append(ligne)

def Afficher(G, l, c):
    for ligne in G:
        s = ""
        for x in ligne:
            s += "#" if x == 1 else "."
        print(s)

G = []
N = []
l = saisir(3, 10)
c = saisir(3, 10)
Remplir(G, l, c)
g = saisir(1, 10)
for k in range(g):
    Generation(G, l, c, N)
    G = list(N)
Afficher(G, l, c)
nb = 0
for ligne in G:
    nb += sum(ligne)
print("Vivantes : " + nb)
