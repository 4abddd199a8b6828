def obtenir(texte, valeurs):
    r = input(texte)
    while r not in [str(v) for v in valeurs]:
        r = input(texte)
    return int(r)

def Remplir(G, l, c):
    for i in range(l):
        for j in range(c):
            G[i][j] = obtenir("état (0 morte, 1 vivante) : ", (0, 1))

def Voisins(G, l, c, i, j):
    cadre = [[0] * (c + 2)] + [[0] + G[x][:c] + [0] for x in range(l)] + [[0] * (c + 2)]
    return sum(cadre[i][j:j+3]) + cadre[i+1][j] + cadre[i+1][j+2] + sum(cadre[i+2][j:j+3])

def Generation(G, l, c, N):
    for i in range(l):
        for j in range(c):
            n = Voisins(G, l, c, i, j)
            if n == 3 or n == 2 == G[i][j] + 1:
                N[i][j] = 1
            else:
                N[i][j] = 0

def Afficher(G, l, c):
    for i in range(l):
        for x in G[i][:c]:
            print("#" if x else ".", end="")
        print()

l = obtenir("lignes : ", range(3, 11))
c = obtenir("colonnes : ", range(3, 11))
G = [[0 for j in range(c)] for i in range(l)]
N = [[0 for j in range(c)] for i in range(l)]
Remplir(G, l, c)
g = obtenir("générations : ", range(1, 11))
for k in range(g):
    Generation(G, l, c, N)
    G = [list(r) for r in N]
population = sum(sum(r) for r in G)
if population == 0:
    print("Toutes les cellules sont mortes")
else:
    Afficher(G, l, c)
    print("Vivantes :", population)
