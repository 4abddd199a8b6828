from numpy import array
G=array([[int]*16]*16)
N=array([[int]*16]*16)
l=int(input("donner l:"))
while l<3 and l>10:
    l=int(input("donner l:"))
c=int(input("donner c:"))
while c<3 and c>10:
    c=int(input("donner c:"))
def remplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i][j]=int(input("donner G:"))
            while G[i][j]<0 and G[i][j]>1:
                G[i][j]=int(input("donner G:"))
def voisins(G,l,c,i,j):
    k=0
    for a in range(i-1,i+2):
        for b in range(j-1,j+2):
            if a>0 and b>0 and a<=l and b<=c and G[a][b]==1:
                k=k+1
    if G[i][j]==1:
        k=k-1
    return k
def generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            k=voisins(G,l,c,i,j)
            if k==3 or G[i][j]==1 and k==2:
                N[i][j]=1
            else:
                N[i][j]=0
def afficher(G,l,c):
    for i in range(1,l+1):
        x=""
        for j in range(1,c+1):
            if G[i][j]==1:
                x=x+"#"
            else:
                x=x+"."
        print(x)
remplir(G,l,c)
g=int(input("donner g:"))
while g<1 and g>10:
    g=int(input("donner g:"))
for p in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Vivantes :",G.ravel().tolist().count(1))
