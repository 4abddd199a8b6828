from numpy import zeros
SOLITUDE = [0, 1]
SURPOPULATION = range(4, 8)

def Lecture(message, permis):
    x = int(input(message))
    while x not in permis:
        x = int(input(message))
    return x

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i][j] = Lecture("Cellule : ", [0, 1])

def Voisins(G, l, c, i, j):
    k = 0
    for x in range(l):
        for y in range(c):
            if abs(x - i) < 2 and abs(y - j) < 2:
                k += G[x][y]
    return k - G[i][j]

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            k = Voisins(G, l, c, i, j)
            if G[i][j] == 0:
                N[i][j] = k == 3
            elif k in SOLITUDE or k in SURPOPULATION:
                N[i][j] = 0
            else:
                N[i][j] = 1

def Afficher(G, l, c):
    for i in range(l):
        print("".join([(".", "#")[G[i][j]] for j in range(c)]))

l = Lecture("Lignes : ", range(3, 11))
c = Lecture("Colonnes : ", range(3, 11))
G = zeros((l, c), int)
Remplir(G, l, c)
g = Lecture("Générations : ", range(1, 11))
for t in range(g):
    N = zeros((l, c), int)
    Generation(G, l, c, N)
    G = N
Afficher(G, l, c)
print("Vivantes :", G.sum())
