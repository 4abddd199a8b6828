from numpy import zeros
# 11 pour avoir toujours une ligne et une colonne vides (meme pour l'indice -1)
G = zeros([11, 11], "int")
N = zeros([11, 11], "int")

def hors(x, a, b):
    return x < a or x > b

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            x = 2
            while hors(x, 0, 1):
                x = int(input("Cellule : "))
            G[i, j] = x

def Voisins(G, l, c, i, j):
    dessus = G[i-1, j-1] + G[i-1, j] + G[i-1, j+1]
    cotes = G[i, j-1] + G[i, j+1]
    dessous = G[i+1, j-1] + G[i+1, j] + G[i+1, j+1]
    return dessus + cotes + dessous

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            N[i, j] = not hors(Voisins(G, l, c, i, j), 3 - G[i, j], 3)

def Afficher(G, l, c):
    for i in range(l):
        mot = ["."] * c
        for j in range(c):
            if G[i, j] == 1:
                mot[j] = "#"
        print("".join(mot))

l = c = g = 0
while hors(l, 3, 10):
    l = int(input("l : "))
while hors(c, 3, 10):
    c = int(input("c : "))
Remplir(G, l, c)
while hors(g, 1, 10):
    g = int(input("g : "))
for k in range(g):
    Generation(G, l, c, N)
    G[:, :] = N[:, :]
Afficher(G, l, c)
print("Vivantes :", G.sum())
