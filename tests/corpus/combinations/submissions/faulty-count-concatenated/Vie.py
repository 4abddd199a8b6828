def Remplir(G,l,c):
    for i in range(l):
        while True:
            mots=input("Ligne "+str(i+1)+" ").split()
            if len(mots)==c and all(m in("0","1") for m in mots):
                G[i]=[m=="1" for m in mots]
                break
def Voisins(G,l,c,i,j):
    n=0
    for x in range(l)[max(i-1,0):i+2]:
        for y in range(c)[max(j-1,0):j+2]:
            if G[x][y] and (x,y)!=(i,j):
                n+=1
    return n
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            n=Voisins(G,l,c,i,j)
            N[i][j]=(2<=n<=3) if G[i][j] else (n==3)
def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print(G[i][j] and "#" or ".",end="")
        print()
def Borne(m,a):
    n=0
    while n<a or n>10:
        n=int(input(m))
    return n
l=Borne("Lignes ",3)
c=Borne("Colonnes ",3)
G=[[False]*c for i in range(l)]
N=[[False]*c for i in range(l)]
Remplir(G,l,c)
g=Borne("Generations ",1)
for k in range(g):
    Generation(G,l,c,N)
    G,N=N,G
Afficher(G,l,c)
nb=0
for r in G:
    nb+=r.count(True)
print("Vivantes : "+nb)
