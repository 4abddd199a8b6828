from numpy import array

def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("G["+str(i)+","+str(j)+"]="))
            while not(G[i,j]==1 or G[i,j]==0):
                print("erreur")
                G[i,j]=int(input("G["+str(i)+","+str(j)+"]="))

def voisins(G,l,c,i,j):
    n=0
    if j+1<c:
        n=n+G[i,j+1]
    if j-1>=0:
        n=n+G[i,j-1]
    for k in range(j-1,j+2):
        if 0<=k<c:
            if i-1>=0:
                n=n+G[i-1,k]
            if i+1<l:
                n=n+G[i+1,k]
    return n

def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            n=voisins(G,l,c,i,j)
            if G[i,j]==1 and (n==2 or
