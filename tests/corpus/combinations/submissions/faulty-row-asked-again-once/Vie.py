def ligne():
    return list(map(int, input("Entrez une ligne : ").split()))

def Remplir(G, l, c):
    for _ in range(l):
        r = ligne()
        if len(r) != c or max(r) > 1 or min(r) < 0:
            print("Ligne invalide")
            r = ligne()
        G.append(r)

def Voisins(G, l, c, i, j):
    B = [[0] * (c + 2)] + [[0] + r + [0] for r in G] + [[0] * (c + 2)]
    return sum(sum(r[j:j + 3]) for r in B[i:i + 3]) - G[i][j]

def Generation(G, l, c, N):
    N[:] = [[0] * c for _ in G]
    for i, r in enumerate(G):
        for j, x in enumerate(r):
            if Voisins(G, l, c, i, j) in {3, 3 - x}:
                N[i][j] = 1

def Afficher(G, l, c):
    for r in G:
        print("".join(".#"[x == 1] for x in r))

def valeur(nom, a):
    while not a <= (x := int(input("Entrez " + nom + " : "))) <= 10:
        print("Valeur invalide")
    return x

if __name__ == "__main__":
    l = valeur("l", 3)
    c = valeur("c", 3)
    G, N = [], []
    Remplir(G, l, c)
    for _ in range(valeur("g", 1)):
        Generation(G, l, c, N)
        G = N.copy()
    Afficher(G, l, c)
    print("Vivantes :", sum(r.count(1) for r in G))
