import numpy as np

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            e = -1
            while e not in (0, 1):
                e = int(input('Donner l'etat : '))
            G[i][j] = e

def Voisins(G, l, c, i, j):
    haut, gauche = max(i - 1, 0), max(j - 1, 0)
    return int(np.sum(G[haut:min(i + 2, l), gauche:min(j + 2, c)]) - G[i][j])

def Afficher(G, l, c):
    for i in range(l):
        t = ''
        for j in range(c):
            t += '#' if G[i][j] == 1 else '.'
       print(t)

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            k = Voisins(G, l, c, i, j)
            N[i][j] = (k == 3) or (k == 2 and G[i][j] == 1)

l = 0
c = 0
g = 0
while l < 3 or l > 10:
    l = int(input('Donner l : '))
while c < 3 or c > 10:
    c = int(input('Donner c : '))
G = np.array([[0] * c] * l)
N = np.array([[0] * c] * l)
Remplir(G, l, c)
while g < 1 or g > 10:
    g = int(input('Donner g : '))
for _ in range(g):
    Generation(G, l, c, N)
    G = np.array(N)
Afficher(G, l, c)
print('Vivantes :', np.sum(G))
