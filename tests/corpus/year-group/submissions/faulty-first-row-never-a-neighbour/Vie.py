from numpy import array

def saisir_taille():
    l = c = 0
    while not (3 <= l <= 10):
        l = int(input("Nombre de lignes : "))
    while not (3 <= c <= 10):
        c = int(input("Nombre de colonnes : "))
    return l, c

def remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            x = input("Cellule : ")
            while x != "0" and x != "1":
                x = input("Cellule : ")
            G[i][j] = int(x)

def voisins(G, l, c, i, j):
    nb = 0
    for x in range(i - 1, i + 2):
        for y in range(j - 1, j + 2):
            if 0 < x < l and 0 < y < c and (x, y) != (i, j):
                nb += G[x][y]
    return nb

def generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            nb = voisins(G, l, c, i, j)
            N[i][j] = 1 if nb == 3 or G[i][j] * nb == 2 else 0

def afficher(G, l, c):
    for i in range(l):
        print("".join(".#"[G[i][j]] for j in range(c)))

l, c = saisir_taille()
G = array([[int] * c] * l)
N = array([[int] * c] * l)
remplir(G, l, c)
g = 0
while not (1 <= g <= 10):
    g = int(input("Nombre de générations : "))
for k in range(g):
    generation(G, l, c, N)
    G[:] = N
afficher(G, l, c)
print("Vivantes :", sum(G.flat))
