def etat(G, l, c, x, y):
    if x == 0 or y == 0 or x > l or y > c:
        return 0
    return G[x][y]

def Voisins(G, l, c, i, j):
    haut = etat(G,l,c,i-1,j-1) + etat(G,l,c,i-1,j) + etat(G,l,c,i-1,j+1)
    bas = etat(G,l,c,i+1,j-1) + etat(G,l,c,i+1,j) + etat(G,l,c,i+1,j+1)
    return haut + bas + \
           etat(G,l,c,i,j-1) + etat(G,l,c,i,j+1)

def Afficher(G, l, c):
    for i in range(1, l+1):
        ligne = []
        for j in range(1, c+1):
            ligne.append(chr(35) if G[i][j] == 1 else chr(46))
        print("".join(ligne))

def Generation(G, l, c, N):
    for j in range(1, c+1):
        for i in range(1, l+1):
            if G[i][j] == 1:
                N[i][j] = 1 if 1 < Voisins(G, l, c, i, j) < 4 else 0
            else:
                N[i][j] = 1 if Voisins(G, l, c, i, j) == 3 else 0

def Remplir(G, l, c):
    for i in range(1, l+1):
        for j in range(1, c+1):
            while True:
                G[i][j] = int(input("Cellule #" + str(j) + " de la ligne #" + str(i) + "... "))
                if 0 <= G[i][j] <= 1:
                    break

def matrice(l, c):
    return [[None] * (c+1) for i in range(l+1)]

while True:
    l = int(input("l... "))
    if 3 <= l <= 10: break
while True:
    c = int(input("c... "))
    if 3 <= c <= 10: break
G = matrice(l, c)
N = matrice(l, c)
Remplir(G, l, c)
while True:
    g = int(input("g... "))
    if 1 <= g <= 10: break
for n in range(1, g+1):
    Generation(G, l, c, N)
    G, N = N, G
Afficher(G, l, c)
print("Vivantes :", sum(x == 1 for ligne in G for x in ligne))
