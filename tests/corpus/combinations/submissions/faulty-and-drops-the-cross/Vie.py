from numpy import full
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            e=-1
            while e<0 or e>1:
                e=int(input("etat:"))
            G[i,j]=".#"[e]
def Voisins(G,l,c,i,j):
    nb=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if 0<=x<l and 0<=y<c:
                if x!=i and y!=j:
                    nb+=G[x,y]=="#"
    return nb
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            nb=Voisins(G,l,c,i,j)
            if G[i,j]=="#":
                N[i,j]="#" if nb in(2,3) else "."
            else:
                N[i,j]="#" if nb==3 else "."
def Afficher(G,l,c):
    for i in range(l):
        print("".join(G[i]))
def Saisie(a):
    n=int(input("n:"))
    while n<a or n>10:
        n=int(input("n:"))
    return n
l,c=Saisie(3),Saisie(3)
G=full((l,c),".")
N=full((l,c),".")
Remplir(G,l,c)
for k in range(Saisie(1)):
    Generation(G,l,c,N)
    G,N=N,G
Afficher(G,l,c)
print("Vivantes :",(G=="#").sum())
