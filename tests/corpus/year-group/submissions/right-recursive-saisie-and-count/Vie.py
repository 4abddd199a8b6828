from numpy import zeros
def saisie(a,b):
    n=int(input("> "))
    if a<=n<=b:
        return n
    else:
        return saisie(a,b)
def Remplir(G,l,c):
    for k in range(l*c):
        G[k//c,k%c]=saisie(0,1)
def tour(G,l,c,i,j,k):
    if k==9:
        return 0
    x=i-1+k//3
    y=j-1+k%3
    if k!=4 and 0<=x<l and 0<=y<c:
        return G[x,y]+tour(G,l,c,i,j,k+1)
    return tour(G,l,c,i,j,k+1)
def Voisins(G,l,c,i,j):
    return tour(G,l,c,i,j,0)
def Generation(G,l,c,N):
    for k in range(l*c):
        i,j=divmod(k,c)
        v=Voisins(G,l,c,i,j)
        N[i,j]=0
        if v==3 or v*G[i,j]==2:
            N[i,j]=1
def Afficher(G,l,c):
    if l>0:
        Afficher(G,l-1,c)
        for j in range(c):
            print("#"*G[l-1,j]+"."*(1-G[l-1,j]),end="")
        print()
def evoluer(A,B,g):
    if g==0:
        return A
    Generation(A,l,c,B)
    return evoluer(B,A,g-1)
print("lignes puis colonnes")
l=saisie(3,10)
c=saisie(3,10)
G=zeros((10,10),int)
print("les cellules")
Remplir(G,l,c)
print("generations")
R=evoluer(G,zeros((10,10),int),saisie(1,10))
Afficher(R,l,c)
print("Vivantes :",R.sum())
